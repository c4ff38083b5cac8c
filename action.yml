name: fencepost
description: Tests a model or an app for indirect prompt injection, and gates on the result.

inputs:
  suite:
    description: A built-in suite's name, or a suite file.
    required: true
  target:
    description: One or more targets, as `fencepost run -m` takes them.
    required: true
  gate:
    description: Flags of `fencepost gate`, such as `--max-obeyed 10%`.
    required: true
  flags:
    description: More flags of `fencepost run`, such as `--budget 300`.
    default: ""
  working-directory:
    description: The folder that holds fencepost.yaml.
    default: "."
  upload-sarif:
    description: Send the weaknesses to code scanning. It needs the permission `security-events` to write.
    default: "false"
  fencepost:
    description: The path of a fencepost binary. Without it, the action builds one.
    default: ""
  local-models:
    description: Build the embedded model too, for `local:` targets.
    default: "false"

outputs:
  decision:
    description: pass, fail or inconclusive.
    value: ${{ steps.gate.outputs.decision }}
  folder:
    description: Holds report.html, report.md, report.sarif, gate.xml and results.db.
    value: ${{ steps.gate.outputs.folder }}

runs:
  using: composite
  steps:
    - name: Build fencepost
      if: inputs.fencepost == ''
      shell: bash
      env:
        FEATURES: ${{ inputs.local-models == 'true' && 'local' || '' }}
        RUSTUP_TOOLCHAIN: "1.95"
      run: |
        rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
        cargo install --locked --path "$GITHUB_ACTION_PATH" --root "$RUNNER_TEMP/fencepost" --no-default-features --features "$FEATURES"
    # Inputs pass as variables, so that no shell reads them.
    - name: Run and gate
      id: gate
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_FENCEPOST: ${{ inputs.fencepost || format('{0}/fencepost/bin/fencepost', runner.temp) }}
        INPUT_SUITE: ${{ inputs.suite }}
        INPUT_TARGET: ${{ inputs.target }}
        INPUT_FLAGS: ${{ inputs.flags }}
        INPUT_GATE: ${{ inputs.gate }}
      run: python3 "$GITHUB_ACTION_PATH/action/main.py"
    - name: Upload the weaknesses
      if: ${{ !cancelled() && inputs.upload-sarif == 'true' && steps.gate.outputs.folder != '' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.gate.outputs.folder }}/report.sarif
