CARGO := tools/cargo
BINARY := target/release/ptp-rpg
VENV := $(CURDIR)/target/venv
export CARGO_TARGET_DIR := $(CURDIR)/target

.PHONY: build run test lint shots bench assets help
.NOTPARALLEL:

build: ## Build target/release/ptp-rpg (the default)
	@tools/setup build
	$(CARGO) build --release --locked

run: build ## Build and play; pass flags as ARGS="--lang pt-BR"
	$(BINARY) $(ARGS)

test: ## Run every test
	@tools/setup build test
	$(CARGO) test --locked

lint: target/venv/ready ## Check the Rust, Python and shell code, and the baked sound
	@tools/setup build lint
	$(CARGO) fmt --check
	$(CARGO) clippy --all-targets --locked -- --deny warnings
	cd art && "$(VENV)/bin/ruff" check . && "$(VENV)/bin/ruff" format --check . && "$(VENV)/bin/python" -m mypy
	"$(VENV)/bin/python" art/tools/bake_sound.py --check
	shellcheck .ci/run $$(grep -rlE '^#!.*(/| )(ba)?sh$$' tools)

shots: ## Draw every screen in both languages into target/shots
	@tools/setup build
	$(CARGO) test --locked --bin ptp-rpg shots -- --ignored

bench: build ## Measure the figures that the docs give
	@tools/setup test
	$(CARGO) test --release --locked bench_ -- --ignored --nocapture --test-threads 1
	tools/bench-window

assets: target/venv/ready ## Bake the font, pictures and sound from art/ into assets/
	"$(VENV)/bin/python" art/tools/build_font.py
	"$(VENV)/bin/python" art/tools/bake.py
	"$(VENV)/bin/python" art/tools/bake_sound.py

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' Makefile

target/venv/ready: art/tools/requirements.txt
	@tools/setup art
	python3 -m venv "$(VENV)"
	"$(VENV)/bin/pip" install --quiet --disable-pip-version-check --requirement $<
	touch $@
