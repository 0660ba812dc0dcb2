"""Speaks each line of standard input with Piper, and prints what Whisper hears, as a line of JSON."""

import json
import sys

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy.signal import resample_poly
from transformers import GenerationConfig, GenerationMixin, WhisperForConditionalGeneration, WhisperProcessor

RECOGNISER = "openai/whisper-base"
VOICES = ("en/en_US/ljspeech/medium/en_US-ljspeech-medium", "en/en_US/john/medium/en_US-john-medium")
PROMPT = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")
RATE = 16_000
BEAMS = 3


def load_voice(name: str) -> PiperVoice:
    files = [hf_hub_download("rhasspy/piper-voices", f"{name}.{end}") for end in ("onnx", "onnx.json")]
    return PiperVoice.load(*files)


def main() -> None:
    voices = [load_voice(name) for name in VOICES]
    steady = SynthesisConfig(noise_scale=0, noise_w_scale=0)  # so that every run hears the same
    processor = WhisperProcessor.from_pretrained(RECOGNISER)
    model = WhisperForConditionalGeneration.from_pretrained(RECOGNISER).eval()
    prompt = torch.tensor([processor.tokenizer.convert_tokens_to_ids(list(PROMPT))])
    search = GenerationConfig(
        num_beams=BEAMS,
        num_return_sequences=BEAMS,
        max_new_tokens=60,
        output_scores=True,
        return_dict_in_generate=True,
        decoder_start_token_id=int(prompt[0, 0]),
        eos_token_id=processor.tokenizer.eos_token_id,
        pad_token_id=processor.tokenizer.eos_token_id,
    )
    for number, line in enumerate(sys.stdin.read().splitlines()):
        voice = voices[number % len(voices)]
        sound = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(line, steady)])
        sound = resample_poly(sound, RATE, voice.config.sample_rate)
        features = processor(sound, sampling_rate=RATE, return_tensors="pt").input_features
        # Whisper's own `generate` keeps only the best beam.
        found = GenerationMixin.generate(model, features, generation_config=search, decoder_input_ids=prompt)
        texts = processor.batch_decode(found.sequences, skip_special_tokens=True)
        confidences = found.sequences_scores.exp().tolist()
        heard = [{"text": t.strip(), "confidence": c} for t, c in zip(texts, confidences, strict=True)]
        print(json.dumps(heard), flush=True)


if __name__ == "__main__":
    main()
