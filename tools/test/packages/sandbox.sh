# Runs as the first process of new mount and PID namespaces. It lays a writable layer in memory over
# the machine's root, at $1/root, and shows the folder $2 there as /shared. It ends with its input.
set -eu
mount -t tmpfs tmpfs "$1"
cd "$1"
mkdir upper work root
mount -t overlay overlay -o lowerdir=/,upperdir=upper,workdir=work root
cd root
mount -t proc proc proc
# An empty /run keeps the package's scripts from reaching the machine's systemd.
mount -t tmpfs -o mode=755 tmpfs run
mount -t tmpfs tmpfs tmp
mount -t tmpfs -o mode=755 tmpfs dev
for device in null urandom; do
	touch dev/$device
	mount --bind /dev/$device dev/$device
done
mkdir -p shared
mount --bind -o ro "$2" shared

# The tests need a system without the package, also on a machine that has it.
chroot . sh -ec 'dpkg --purge rpdu2mqtt; rm -rf /etc/rpdu2mqtt /var/lib/rpdu2mqtt /config' >&2
echo ready
read -r _
