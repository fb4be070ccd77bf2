CARGO := tools/cargo
BINARY := target/release/ptp-rpg
VENV := $(CURDIR)/target/venv
JS := target/js/node_modules/.bin
export CARGO_TARGET_DIR := $(CURDIR)/target

PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)

.PHONY: build run test test-desktops test-phones lint shots bench assets install uninstall deb prove-install help
.NOTPARALLEL:
.DELETE_ON_ERROR:

build: ## Build target/release/ptp-rpg (the default)
	@tools/setup build
	$(CARGO) build --release --locked

run: build ## Build and play; pass flags as ARGS="--lang pt-BR"
	$(BINARY) $(ARGS)

test: ## Run the tests
	@tools/setup build test
	$(CARGO) test --locked

test-desktops: target/sdl2-compat/sdl ## Play on sdl2-compat, on Wayland and through OpenGL
	@tools/setup build test desktops
	$(CARGO) test --locked --test window other_desktops -- --ignored

test-phones: target/venv/phones ## Play from real browsers; ARGS=--shots photographs their screens
	@tools/setup build test phones
	$(CARGO) build --locked
	PYTHONPATH=tools "$(VENV)/bin/python" tests/phones/screens.py target/debug/ptp-rpg $(ARGS)
	PYTHONPATH=tools "$(VENV)/bin/python" tests/phones/party.py target/debug/ptp-rpg

lint: target/venv/phones target/js/ready ## Check the code, the baked assets and the desktop files
	@tools/setup build lint validate
	$(CARGO) fmt --check
	$(CARGO) clippy --all-targets --locked -- --deny warnings
	"$(VENV)/bin/ruff" check art tools tests/phones
	"$(VENV)/bin/ruff" format --check art tools tests/phones
	cd art && "$(VENV)/bin/python" -m mypy
	"$(VENV)/bin/python" -m mypy --strict tools tests/phones
	$(JS)/tsc --project tools/js
	$(JS)/biome ci --error-on-warnings --config-path tools/js assets/phone
	"$(VENV)/bin/python" art/tools/bake.py --check
	"$(VENV)/bin/python" art/tools/bake_sound.py --check
	shellcheck .ci/run $$(grep -rlE '^#!.*(/| )(ba)?sh$$' tools)
	desktop-file-validate packaging/*.desktop
	appstreamcli validate --no-net packaging/*.metainfo.xml
	mandoc -T lint packaging/ptp-rpg.6

shots: ## Draw every screen in both languages into target/shots
	@tools/setup build
	$(CARGO) test --locked --bin ptp-rpg shots -- --ignored

bench: build target/venv/ready ## Measure the figures that the docs give
	@tools/setup test bench
	$(CARGO) test --release --locked bench_ -- --ignored --nocapture --test-threads 1
	$(CARGO) test --release --locked memory_over -- --ignored --nocapture
	"$(VENV)/bin/pip" install --quiet --disable-pip-version-check --requirement tools/requirements.txt
	"$(VENV)/bin/python" tools/rps_population.py --matches 5 --seed 1225 --timeout 100 -- $(BINARY) bot duel
	tools/speed.py $(BINARY)
	tools/phone_speed.py $(BINARY)

assets: target/venv/ready ## Bake the font, pictures and sound from art/ into assets/
	"$(VENV)/bin/python" art/tools/build_font.py
	"$(VENV)/bin/python" art/tools/bake.py
	"$(VENV)/bin/python" art/tools/desktop_icons.py
	"$(VENV)/bin/python" art/tools/bake_sound.py

# Under sudo the build is still the user's: root may have no Rust, and must not own target/.
install: ## Install under PREFIX (~/.local, or /usr/local for root) and DESTDIR
	$(if $(SUDO_USER),sudo -H -u "$(SUDO_USER)") $(MAKE) --no-print-directory build target/notices
	@tools/install add "$(DESTDIR)" "$(PREFIX)"

uninstall: ## Remove what install put there; records stay
	@tools/install remove "$(DESTDIR)" "$(PREFIX)"

deb: build target/notices ## Build target/ptp-rpg_VERSION_ARCH.deb
	@tools/setup package
	tools/deb

prove-install: deb ## Install and play in a fresh Debian 12, in every way (root; slow)
	@tools/setup test prove
	tools/prove-install

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' Makefile

target/notices: Cargo.lock tools/notices
	tools/notices >$@

target/sdl2-compat/sdl: tools/sdl2-compat
	tools/sdl2-compat "$(CURDIR)/target/sdl2-compat"

target/venv/ready: art/tools/requirements.txt
	@tools/setup art
	python3 -m venv "$(VENV)"
	"$(VENV)/bin/pip" install --quiet --disable-pip-version-check --requirement $<
	touch $@

target/venv/phones: tests/phones/requirements.txt target/venv/ready
	"$(VENV)/bin/pip" install --quiet --disable-pip-version-check --requirement $<
	touch $@

target/js/ready: tools/js/package.json
	@tools/setup js
	install -D -m 644 $< target/js/package.json
	npm install --prefix target/js --no-package-lock --ignore-scripts --no-audit --no-fund
	touch $@
