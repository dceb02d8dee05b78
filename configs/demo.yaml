# calltune run --config demo --out runs/demo
extends: cpu
data: {count: 1600, pairs: 96}
sft: {rows_per_step: 16}
dpo: {mine: 160}
training: {save_steps: 25}
eval: {validation_rows: 80, curve_rows: 24}
