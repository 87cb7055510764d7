# `make run` plays, and `make test` runs every check. docs/architecture.md describes the rest.

.PHONY: run test web playground test-web test-browsers dist test-windows lint-release notices
.PHONY: soak portable bench docs snapshots lbreakout

run:
	@bash dev/install.sh run
	cargo run --release --locked -- $(ARGS)

test:
	@bash dev/install.sh test
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	clang-format --dry-run --Werror lua/include/*.h
	cppcheck --quiet --error-exitcode=1 --enable=warning,portability --language=c lua/include/*.h
	luacheck --quiet .
	bash dev/typecheck.sh
	cargo test --locked

# The players that `hotbrick export --as page` fills, also for a Hotbrick that is installed elsewhere.
web:
	@bash dev/install.sh web
	bash dev/web.sh build

playground: web
	@bash dev/install.sh run
	cargo run --release --locked -- export templates/playground --as page --edit --out target/playground.html

test-web: web
	@bash dev/install.sh test-web
	cargo build --locked
	bash dev/web.sh test

# The same tests in Debian's Firefox and WebKit. BROWSERS=firefox picks one.
BROWSERS ?= firefox webkit
test-browsers: web
	@bash dev/install.sh test-browsers
	cargo build --locked
	bash dev/web.sh test $(BROWSERS)

# Archives for people without a compiler, in target/dist/archives. A Mac builds its own, and Linux the other two.
SYSTEMS ?= $(if $(filter Darwin,$(shell uname)),macos,linux windows)
dist:
	@echo "This installs any toolchains that are missing, about 7 GB under target/, and builds for: $(SYSTEMS)"
	@bash dev/install.sh dist
	$(MAKE) web
	bash dev/dist.sh $(SYSTEMS) archives

# Tests the archives, and runs the one for Windows under Wine.
test-windows: dist
	@bash dev/install.sh test-windows
	cargo test --locked --test dist --test windows -- --ignored --test-threads 1

# Checks the dependencies' licences, the notices, the workflow and the shell scripts.
lint-release:
	@bash dev/install.sh lint-release
	bash dev/notices.sh check
	PATH="$(CURDIR)/target/tools/bin:$$PATH" actionlint
	target/tools/bin/shellcheck --severity=warning dev/*.sh .ci/run

notices:
	@bash dev/install.sh web
	@bash dev/install.sh notices
	bash dev/notices.sh write

# The ball among random shapes, for a billion ball-ticks.
soak:
	cargo test --release --locked --no-default-features --lib a_billion -- --ignored --nocapture

portable:
	bash dev/portable.sh

# This fails when a target is missed. ONLY picks benchmarks by name, and BASELINE is the commit to compare with.
BASELINE ?= 5faa2d3
bench: web
	@bash dev/install.sh bench
	bash dev/baseline.sh $(BASELINE)
	cargo build --release --locked
	PATH="$$PATH:$(CURDIR)/target/web/toolchain/bin" $(if $(DISPLAY),,xvfb-run -a -s "-screen 0 1280x800x24") \
		cargo bench --locked --bench targets -- $(ONLY)

docs:
	HOTBRICK_WRITE_DOCS=1 cargo test --locked --lib generated_files

snapshots:
	HOTBRICK_WRITE_SNAPSHOTS=1 cargo test --locked --lib as_kept

# Imports every LBreakout set in SETS, and has the bot play each level.
lbreakout:
	HOTBRICK_SETS="$(or $(SETS),$(error give a folder of level sets as SETS=DIR))" \
		cargo test --release --locked --no-default-features --lib a_folder_of_sets -- --ignored --nocapture
