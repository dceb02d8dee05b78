# calltune run --tools tools.json --config cpu --out runs/mine
model: HuggingFaceTB/SmolLM2-135M-Instruct
listing: compact
data:
  count: 15000
  pairs: 200
  varied_lists: 0.02
  shares: {off_topic: 12, near_miss: 2.5, tool_removed: 0.5}
lora: {rank: 64, alpha: 128}
sft: {optimizer: muon, learning_rate: 2.0e-3, rows_per_step: 32, text_weight: 0.2, stray_words: 0.06}
dpo:
  optimizer: muon
  learning_rate: 3.0e-4
  rows_per_step: 32
  beta: 0.5
  mine: 2400
  mine_for: inventions
  temperature: 1.0
training: {save_steps: 100}
eval: {max_tokens: 256, validation_rows: 200}
