# calltune run --tools tools.json --config cpu --out runs/mine
model: HuggingFaceTB/SmolLM2-135M-Instruct
listing: compact
data: {count: 8000, pairs: 300, varied_lists: 0.02}
dpo: {mine: 1000}
training: {save_steps: 100}
eval: {max_tokens: 256, validation_rows: 200}
