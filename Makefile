# A thin front for CMake.
#
#   make          the command, as build/loyd, and the examples, in build/examples
#   make install  under PREFIX (/usr/local), and DESTDIR if given
#   make dist     a source tarball, a Debian package, an sdist, and wheels for Linux and Windows,
#                 in build/dist; `make dist-native` needs no cross tools, and has this system's wheel
#   make web      the web page, as build/web/loyd.html
#   make npm      the package for JavaScript, loyd-solver, in build/dist
#   make windows  loyd.exe and loyd.dll, in build/windows
#   make test     the checks that take a few minutes, after installing the Debian packages it lacks
#   make test-all those and the rest: slow tests, more sanitizers, ARM, Wine, MPI, packages and fuzzers
#   make quick    only the quick tests of a release build, or those that TESTS=regex picks
#   make lint     only the formatters' checks, the linters, the type checker and the layers' check
#   make format   rewrites the sources in the project's style
#   make fuzz     runs each fuzzer for FUZZ_SECONDS
#   make bench    the benchmark; BENCH='...' gives its arguments
#   make weights  trains the evaluator again, and rewrites src/tile/heuristic/learned/weights.c
#   make clean

JOBS ?= $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
BUILD ?= build
FUZZ_SECONDS ?= 600
WHEELS ?= x86_64 aarch64 win_amd64

# Most shells leave the tilde of NAME=~/folder as it is; $(wildcard) knows whose home it means.
tilde = $(filter ~%,$(firstword $(subst /, /,$($1))))
home = $(or $(wildcard $(tilde)),$(error $1: $(tilde) is not a folder))
untilde = $(if $(tilde),$(subst ^$(tilde),$(home),^$($1)),$($1))
override PREFIX := $(call untilde,PREFIX)
override DESTDIR := $(call untilde,DESTDIR)
override BUILD := $(call untilde,BUILD)

MAKEFLAGS += --no-print-directory
IN_PARALLEL := -j$(JOBS) --keep-going --output-sync=recurse

C_FILES := $(sort $(shell find include src cli mpi train packaging examples bench js tests -name '*.[ch]'))
WASM_C_FILES = js/bridge.c src/tile/ida/kernel_16_simd128.c $(wildcard src/os/wasm/*.c)
WINDOWS_C_FILES = $(wildcard */*/windows/*.c tests/*/windows_*.c)
SCRIPTS = eslint.config.js $(sort $(shell find bench examples js/src web/src tests -name '*.js'))
PAGE_FILES = examples/*.html js/*.json js/package/*.json js/src/*.ts tests/npm/app/*.html tests/npm/app/*.ts \
    $(sort $(shell find web -name '*.html' -o -name '*.json' -o -name '*.css'))
PYTHON_FILES = $(wildcard bench/*.py examples/*.py js/*.py python/*/*.py scripts/*.py web/*.py tests/*/*.py)
TYPED_FILES = $(filter-out tests/%,$(PYTHON_FILES))
FUZZERS = $(basename $(notdir $(wildcard tests/fuzz/*_fuzz.c)))

.PHONY: all install dist web npm windows test test-all quick lint format fuzz bench weights clean FORCE

all:
	@cmake -S . -B '$(BUILD)' --log-level=WARNING
	@MAKEFLAGS=--no-print-directory cmake --build '$(BUILD)' --parallel $(JOBS)

install: all
	@DESTDIR='$(DESTDIR)' cmake --install '$(BUILD)' --prefix '$(PREFIX)'

.PHONY: dist-native dist-debian wheel-tools
dist: wheel-tools dist-debian
	@packaging/make-sources build/wheel-tools/bin/python '$(BUILD)'/dist
	@for platform in $(WHEELS); do CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) \
	    packaging/make-wheel build/wheel-tools '$(BUILD)' '$(BUILD)'/dist $$platform || exit; done
	@ls '$(BUILD)'/dist/*

# The check of dependencies would insist on Ninja, where make will do.
dist-native: dist-debian
	@scripts/install-packages $@
	@python3 -m venv '$(BUILD)'/venv
	@'$(BUILD)'/venv/bin/pip install --quiet build 'scikit-build-core>=1.1'
	@packaging/make-sources '$(BUILD)'/venv/bin/python '$(BUILD)'/dist
	@CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) '$(BUILD)'/venv/bin/python -m build --quiet --no-isolation \
	    --skip-dependency-check --wheel --outdir '$(BUILD)'/dist
	@ls '$(BUILD)'/dist/*

# Of the packages that were there, only that of `make npm` stays.
dist-debian: all
	@mkdir -p '$(BUILD)'/dist && cd '$(BUILD)'/dist && rm -f *.deb *.tar.gz *.whl
	@packaging/make-deb '$(BUILD)' '$(BUILD)'/dist

wheel-tools:
	@scripts/install-packages dist
	@scripts/fetch-conda build/wheel-tools 'scikit-build-core>=1.1' python-build auditwheel patchelf \
	    sysroot_linux-64=2.28 sysroot_linux-aarch64=2.28

web:
	@scripts/install-packages web
	@$(MAKE) -j$(JOBS) page

windows:
	@scripts/install-packages windows
	@cmake -S . -B build/windows -DCMAKE_TOOLCHAIN_FILE=packaging/windows.cmake --log-level=WARNING \
	    --no-warn-unused-cli
	@MAKEFLAGS=--no-print-directory cmake --build build/windows --parallel $(JOBS) \
	    --target loyd-shared loyd-command

npm:
	@scripts/install-packages npm
	@$(MAKE) -j$(JOBS) tarball

test test-all:
	@scripts/install-packages $@
	@scripts/fetch-nvrtc build/nvrtc
	@$(MAKE) $(IN_PARALLEL) $(PARTS_$@) $(LIMITS_$@)
	@echo "== skipped"
	@scripts/list-skipped $(addprefix build/,$(filter $(BUILDS),$(PARTS_$@:test-%=%)))
	@$(foreach part,$(filter-out $(PARTS_$@),$(PARTS_test-all)),echo "  make $(part)";)
	@$(if $(LIMITS_$@),echo "  the deep paths of clang-tidy's analyzer"; echo "make test-all runs what was left out.")
	@echo "All checks passed."

quick:
	@$(MAKE) -j$(JOBS) test-release $(if $(TESTS),,CHOICE_release='-E "slow|install_"')

lint:
	@$(MAKE) $(IN_PARALLEL) all-lint

format: node_modules
	@clang-format -i $(C_FILES)
	@npx prettier --log-level warn --write $(SCRIPTS) $(PAGE_FILES)
	@$(if $(PYTHON_FILES),black --quiet --line-length 100 $(PYTHON_FILES))

fuzz:
	@$(MAKE) -j$(JOBS) all-fuzzers FUZZ_FLAGS=-max_total_time=$(FUZZ_SECONDS) FUZZ_KEEP=yes

bench: all
	python3 bench/bench.py $(BENCH)

weights: all
	@cmake --build '$(BUILD)' --target loyd-train
	'$(BUILD)'/loyd-train >'$(BUILD)'/weights.c
	mv '$(BUILD)'/weights.c src/tile/heuristic/learned/weights.c

clean:
	rm -rf build js/build

node_modules: package-lock.json
	@npm ci --silent --ignore-scripts && touch $@

configure-wasm: FORCE
	@cmake -S js -B build/wasm -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF \
	    -DLOYD_WERROR=$(if $(filter binding page tarball,$(MAKECMDGOALS)),OFF,ON) >/dev/null

binding: configure-wasm
	+@cmake --build build/wasm
	@python3 -B js/embed.py build/wasm/loyd.wasm

page: binding
	@python3 -B web/assemble.py build/web

tarball: binding node_modules
	@python3 -B js/pack.py '$(BUILD)'/dist

# ---- The parts of `make test` and `make test-all`, longest first ----

PARTS_test := test-web test-release test-address test-js test-cubejs all-lint
PARTS_test-all := test-release test-thread test-aarch64 test-windows test-address test-web-all \
    all-fuzzers test-clang test-posix test-npm test-js-kernel test-js test-cubejs all-lint

# `make test` leaves out the slow tests, and those that a sanitizer makes slow. It gives the analyzer
# fewer steps for each function.
SLOW_SANITIZED := cli_(checkpoint|compare|counts|cube_input|puzzle|scramble|tables|terminal|tutorial)
SLOW_SANITIZED := $(SLOW_SANITIZED)|api_(allocation|cube|hint|labelled_play|schedule)|gpu|examples
SLOW_SANITIZED := $(SLOW_SANITIZED)|device_(cuda|opencl|tile)|notation_reader|search_potential
LIMITS_test := CHOICE_release='-E "slow|cli_gpu|install_tilde"' \
    CHOICE_address='-E "slow|$(SLOW_SANITIZED)"' ANALYZER_NODES=10000

# Each of these builds has its own folder under build/. The clang build has the CPU-specific code
# switched off; it and the ARM build run only the library's tests.
BUILDS := release clang aarch64 windows address thread
SANITIZED := -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-O2 -DCMAKE_C_FLAGS_DEBUG=-gline-tables-only
OPTIONS_clang := -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DLOYD_PORTABLE=ON
OPTIONS_aarch64 := -DCMAKE_TOOLCHAIN_FILE=packaging/aarch64.cmake \
    -DCMAKE_PREFIX_PATH='$(CURDIR)/build/arm-libraries/usr'
OPTIONS_windows := -DCMAKE_TOOLCHAIN_FILE=packaging/windows.cmake
CHOICE_clang := -L library -E slow
CHOICE_aarch64 := -L library -E slow
CHOICE_address := -E slow
CHOICE_thread := -E slow
OPTIONS_address := $(SANITIZED) -DLOYD_SANITIZE=address,undefined
OPTIONS_thread := $(SANITIZED) -DLOYD_SANITIZE=thread
OPTIONS_fuzz := $(OPTIONS_address) -DLOYD_FUZZ=ON

# Sanitizers before LLVM 18 crash on kernels that randomise 32 bits of an address.
FIXED_ADDRESSES = $(shell setarch -R true 2>/dev/null && echo setarch -R)

configure-aarch64: arm-libraries

arm-libraries:
	@scripts/fetch-arm-libraries build/arm-libraries

configure-%: FORCE
	@CC=$(if $(filter release,$*),gcc,clang) cmake -S . -B build/$* $(OPTIONS_$*) -DLOYD_TESTS=ON \
	    -DLOYD_WERROR=ON -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF \
	    --no-warn-unused-cli >/dev/null

compile-%: configure-%
	@echo "== compile: $*"
	+@cmake --build build/$* $(if $(filter fuzz,$*),--target fuzzers)

test-%: compile-%
	@echo "== test: $*"
	@cd build/$* && $(if $(filter release,$*),,$(FIXED_ADDRESSES)) \
	    ctest --output-on-failure --no-tests=error -j$(JOBS) $(CHOICE_$*) $(if $(TESTS),-R '$(TESTS)')

# Among its slow tests, one trades tables with ARM.
test-release: $(if $(filter test-aarch64,$(MAKECMDGOALS)),compile-aarch64)

# Wine's server stays up between tests, and is ended whether or not they pass.
.PHONY: test-windows
test-windows: compile-windows compile-release
	@echo "== test: windows"
	@trap 'scripts/wine --stop' EXIT; scripts/wine --start && (cd build/windows && \
	    ctest --output-on-failure --no-tests=error -j$(JOBS) -E slow $(if $(TESTS),-R '$(TESTS)'))

# Zig has the headers and C libraries of these systems, so loyd is linked for them, but not run.
.PHONY: test-posix zig
test-posix: link/Darwin/aarch64-macos link/FreeBSD/x86_64-freebsd

zig:
	@scripts/fetch-conda build/zig zig=0.15

link/%: export ZIG_GLOBAL_CACHE_DIR = $(CURDIR)/build/zig-cache
link/%: export ZIG_LOCAL_CACHE_DIR = $(CURDIR)/build/zig-cache
link/%: zig
	@echo "== link: $(*F)"
	@CC='$(CURDIR)/build/zig/bin/zig cc -target $(*F)' cmake -S . -B build/$(*F) \
	    -DCMAKE_SYSTEM_NAME=$(*D) -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=-O0 -DLOYD_WERROR=ON \
	    -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF --no-warn-unused-cli >/dev/null
	+@cmake --build build/$(*F) --target loyd-shared loyd-command

WEB_SETUPS := $(foreach browser,firefox chromium,$(addprefix $(browser)-,keyboard phone desktop))

# Make would otherwise add the recipe of test-% to these two.
.PHONY: test-web test-web-all
test-web: test-web/chromium-desktop
test-web-all: $(addprefix test-web/,$(WEB_SETUPS))

$(addprefix test-web/,$(WEB_SETUPS)): test-web/%: page compile-release node_modules
	@echo "== test: web, $*"
	@SETUP=$* node --test --test-reporter=spec $(if $(TESTS),--test-name-pattern='$(TESTS)') tests/web/all.js

test-js: binding compile-release
	@echo "== test: js"
	@node --test --test-reporter=spec tests/js/*.test.js

test-js-kernel: binding compile-release
	@echo "== test: js kernel"
	@node --test --test-reporter=spec tests/js/kernel.slow.js

test-npm: tarball compile-release
	@echo "== test: npm"
	@DIST='$(BUILD)'/dist node --test --test-reporter=spec tests/npm/all.js

# cubejs declares npm as a dependency but never loads it, so package.json puts a tiny one in its place.
test-cubejs: compile-release node_modules
	@echo "== test: cubejs"
	@LOYD=build/release/loyd node --test --test-reporter=spec tests/cube/*.test.js

# The short run starts afresh from a fixed seed; the long one keeps what it has found.
FUZZ_FLAGS ?= -seed=1 -runs=100000 -max_total_time=30

all-fuzzers: $(addprefix fuzzer-,$(FUZZERS))

fuzzer-%: compile-fuzz
	@echo "== fuzz: $*"
	@$(if $(FUZZ_KEEP),,rm -rf build/fuzz/corpus/$*)
	@mkdir -p build/fuzz/corpus/$*
	@$(FIXED_ADDRESSES) build/fuzz/tests/$* $(FUZZ_FLAGS) -timeout=20 -artifact_prefix=build/fuzz/ \
	    build/fuzz/corpus/$* $(wildcard tests/fuzz/seeds) >build/fuzz/$*.log 2>&1 \
	    || { tail -n 80 build/fuzz/$*.log; exit 1; }
	@tail -n 1 build/fuzz/$*.log

all-lint: lint-format lint-includes lint-python lint-web $(addprefix tidy/,$(filter %.c,$(C_FILES)))

lint-format:
	@echo "== clang-format"
	@clang-format --dry-run --Werror $(C_FILES)

lint-includes:
	@echo "== includes"
	@python3 -B scripts/check_includes_test.py --quiet
	@python3 -B scripts/check_includes.py

lint-python:
	@echo "== black, flake8, mypy"
	@$(if $(PYTHON_FILES),black --quiet --diff --check --line-length 100 $(PYTHON_FILES))
	@$(if $(PYTHON_FILES),flake8 $(PYTHON_FILES))
	@$(if $(TYPED_FILES),mypy --strict --cache-dir build/mypy $(TYPED_FILES))

lint-web: node_modules
	@echo "== prettier, eslint, tsc"
	@npx prettier --log-level warn --check $(SCRIPTS) $(PAGE_FILES)
	@npx eslint $(SCRIPTS)
	@npx tsc --project web

# Even when quiet, clang-tidy counts aloud the warnings that it hid.
$(addprefix tidy/,$(filter %.c,$(C_FILES))): tidy/%: configure-clang
	@said=$$(clang-tidy --quiet $(TIDY_FLAGS) $(ANALYZER_FLAGS) $* $(TIDY_COMMAND) 2>&1) || { printf '%s\n' "$$said"; exit 1; }

ANALYZER_FLAGS = $(if $(ANALYZER_NODES),$(addprefix --extra-arg=,-Xclang -analyzer-config \
    -Xclang max-nodes=$(ANALYZER_NODES)))
TIDY_FLAGS := -p build/clang
$(addprefix tidy/,$(WASM_C_FILES)): configure-wasm
$(addprefix tidy/,$(WASM_C_FILES)): TIDY_FLAGS := -p build/wasm --checks=-misc-unused-parameters

# Without a sysroot, clang finds MinGW's headers only if MinGW's compiler is installed too.
$(addprefix tidy/,$(WINDOWS_C_FILES)): TIDY_FLAGS :=
$(addprefix tidy/,$(WINDOWS_C_FILES)): TIDY_COMMAND = -- --target=x86_64-w64-mingw32 --sysroot=/usr \
    -std=c11 -D_GNU_SOURCE -D_WIN32_WINNT=0x0A00 -Iinclude $(if $(filter cli/%,$*),-Icli,-Isrc) \
    $(if $(filter tests/%,$*),-Itests -Itests/support/windows -include support/windows/posix.h -DLOYD_DLL='""')
