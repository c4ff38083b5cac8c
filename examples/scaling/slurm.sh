#!/usr/bin/env bash
# Runs N shards as a Slurm array, then merges them into results.db. Start it in a folder that the nodes share:
#   slurm.sh 8 delimiters -m openai:MODEL
#   ONLY=3,7 slurm.sh 8 delimiters -m openai:MODEL      # continue the shards that the merge named
set -euo pipefail
shards=${1:?usage: slurm.sh N ARGUMENTS_OF_RUN...}

mkdir -p shards logs
array=$(sbatch --parsable --array="${ONLY:-1-$shards}" --output=logs/shard-%a.log \
  "$(dirname "$0")/slurm-shard.sbatch" "$@")
# `afterany`, so that the merge also runs after a failure, and names what is lacking.
sbatch --job-name=fencepost-merge --dependency="afterany:${array%%;*}" --output=logs/merge.log \
  --wrap='fencepost merge shards/*.db --store results.db'
