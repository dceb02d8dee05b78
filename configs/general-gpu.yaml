# calltune run --config general-gpu --out runs/general
extends: general
data: {count: 60000, pairs: 1000}
sft: {rows_per_step: 32}
dpo: {mine: 4000}
training: {save_steps: 250}
