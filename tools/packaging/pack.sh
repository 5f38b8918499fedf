#!/usr/bin/env bash
# Packs a Linux binary in each FORMAT, deb or rpm. NATIVE is a binary that runs here, and prints the completions.
set -euo pipefail
if (($# < 7)); then
	echo "usage: $0 NFPM NATIVE BINARY VERSION ARCH FOLDER FORMAT..." >&2
	exit 2
fi
nfpm=$1 native=$2 binary=$3 folder=$6
export VERSION=$4 ARCH=$5
shift 6
here=$(dirname "$0")

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cp "$here"/* "$here/../../LICENSE" "$stage"
cp "$binary" "$stage/rpdu2mqtt"
for shell in bash fish zsh; do
	"$native" completion $shell >"$stage/completion.$shell"
done
chmod 644 "$stage"/*

mkdir -p "$folder"
folder=$(cd "$folder" && pwd)
cd "$stage"
# nfpm would write the version 3.0.0-rc.1 as 3.0.0~rc.1, and GitHub renames a file with ~ in its name.
for format in "$@"; do
	"$nfpm" package --packager "$format" --target "$folder/rpdu2mqtt_${VERSION}_$ARCH.$format"
done
