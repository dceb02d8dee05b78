"""Stage 2: SFT and DPO on prefix trees."""
