# calltune run --config smoke --out runs/smoke
# Shows that every stage works. It trains too little to give a useful model.
extends: cpu
data: {count: 160, pairs: 16, varied_lists: 0}
sft: {rows_per_step: 16}
dpo: {mine: 8}
eval: {max_tokens: 48, limit: 16, validation_rows: 12, curve_rows: 0}
