# calltune run --tools tools.json --config gpu --out runs/mine
model: Qwen/Qwen3-1.7B
data: {count: 8000, pairs: 1000}
sft: {learning_rate: 2.0e-4}
dpo: {learning_rate: 1.0e-5, mine: 4000}
training: {save_steps: 100}
