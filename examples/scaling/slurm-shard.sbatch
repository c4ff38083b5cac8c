#!/usr/bin/env bash
# One shard of `fencepost run ARGUMENTS`. slurm.sh submits an array of these.
#SBATCH --job-name=fencepost
#SBATCH --signal=B:TERM@120
set -euo pipefail
shards=$1
shift

# A store must stay off network file systems while it is written, so work on a local copy.
kept=shards/$SLURM_ARRAY_TASK_ID.db
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
if [[ -e $kept ]]; then cp "$kept" "$scratch/store.db"; fi

fencepost run "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" --store "$scratch/store.db" &
run=$!
# Before the time limit, the calls in flight finish and are stored.
trap 'kill -TERM "$run"' TERM
status=0
while kill -0 "$run" 2>/dev/null; do wait "$run" || true; done
wait "$run" || status=$?

# Opening the store folds in the log that a killed run leaves beside it.
if fencepost list runs --store "$scratch/store.db" && [[ -e $scratch/store.db ]]; then
  cp "$scratch/store.db" "$kept.part"
  mv "$kept.part" "$kept"
fi
exit "$status"
