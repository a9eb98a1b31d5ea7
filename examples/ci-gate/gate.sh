#!/usr/bin/env bash
# Fails if an agent scores clearly below baseline.json, on the same cases.
#
#   gate.sh [FLAGS]           evaluate, compare, and exit as `ticketgym compare` does
#   gate.sh --update [FLAGS]  evaluate, and make that run the baseline
#
# FLAGS go to `ticketgym eval` and choose the agent. TICKETGYM names the program, if it is not on the PATH.
set -euo pipefail
baseline=$(dirname "$0")/baseline.json
ticketgym=${TICKETGYM:-ticketgym}
cases=(--task ops/route --task b2b/medium --task desk/easy -n 50)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export TICKETGYM_DB=$scratch/runs.db

if [[ ${1:-} == --update ]]; then
	"$ticketgym" eval "${cases[@]}" --name baseline "${@:2}" >&2
	"$ticketgym" export baseline >"$scratch/baseline.json"
	mv "$scratch/baseline.json" "$baseline"
else
	"$ticketgym" eval "${cases[@]}" --name candidate "$@" >&2
	"$ticketgym" compare "$baseline" candidate --max-drop 0.02 --format markdown
fi
