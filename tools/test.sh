#!/usr/bin/env bash
# Runs every Go test under one summary, and keeps the events in .tools/tests.json.
set -euo pipefail
cd "$(dirname "$0")/.."
# Tests outside tools/ look for their programs on PATH.
PATH=$PATH:$PWD/.tools/bin

suites() {
	local status=0 race='' others
	if [[ $(go env CGO_ENABLED) == 1 ]] && command -v "$(go env CC)" >/dev/null; then
		race=-race
	fi
	others=$(go list -e ./... | grep -Ev "^$(go list -m)/(runtime|tools)(/|$)")

	go run ./tools/cmd/withpostgres go test "$@" $race ./runtime/... || status=1
	# shellcheck disable=SC2086 # one argument per package
	go test "$@" $others || status=1
	# These drive other programs, which the test cache cannot see change.
	# Each suite can fill several cores, and a starved bridge looks to a browser or a standby like a lost one.
	go test "$@" -count=1 -timeout=30m -p $((($(getconf _NPROCESSORS_ONLN) + 3) / 4)) ./tools/... || status=1
	return $status
}

if [[ ${1-} == --events ]]; then
	suites -json
elif [[ -x .tools/bin/gotestsum ]]; then
	.tools/bin/gotestsum --format pkgname --format-hide-empty-pkg --jsonfile .tools/tests.json \
		--raw-command -- tools/test.sh --events
else
	rm -f .tools/tests.json
	suites -v
fi
