# Each target sets up what it needs, given Python 3.11+, Node 20.19+ and make.

PORT ?= 8000
DATA ?= data
PYTHON ?= python3

UV := .tools/bin/uv
BIN := .venv/bin
SITE := infra/local/site/index.html
NODE_MODULES := frontend/node_modules/.package-lock.json
CDK := node_modules/.package-lock.json
SITE_SOURCES := $(shell find frontend -name node_modules -prune -o -type f -print)
# Each target's output comes in one piece, except with macOS's old make.
SIDE_BY_SIDE := --jobs --no-print-directory $(if $(filter output-sync,$(.FEATURES)),--output-sync)

export CDK_DISABLE_CLI_TELEMETRY := true
# Without bytecode, each process that a test starts would compile all its imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run deploy cdk-app check test test-full rehearse bench mutants lint format site browser protocol balance lock
.PHONY: lint-python lint-app test-app

run: .venv/.run $(SITE)
	$(BIN)/planchistes serve --port "$(PORT)" --data "$(DATA)"

deploy: .venv/.deploy $(SITE) $(CDK)
	npx cdk deploy $(ARGS)

# What cdk.json runs, so that `npx cdk` sets everything up too.
cdk-app: .venv/.deploy $(SITE)
	$(BIN)/python -m infra.cloud

# What to run while working on the rules: no browser, no cloud, no simulation.
check: lint
	$(BIN)/pytest -n auto --dist worksteal tests/scenarios tests/domain

test: .venv/.dev $(SITE) $(CDK) browser
	$(MAKE) $(SIDE_BY_SIDE) lint-python lint-app test-app
	$(BIN)/pytest -n auto --dist worksteal

test-app: $(NODE_MODULES)
	npm --prefix frontend test

test-full: test rehearse
	$(BIN)/python -m tests.browser.install webkit
	$(BIN)/pytest -m full -n auto

rehearse: .venv/.deploy .emulator/.ready $(SITE) $(CDK)
	$(BIN)/python -m tests.rehearsal

bench: .venv/.dev $(SITE) browser
	$(BIN)/python -m tests.bench

mutants: .venv/.mutants
	$(BIN)/python -m tests.mutants $(ARGS)

lint: .venv/.dev $(NODE_MODULES)
	$(MAKE) $(SIDE_BY_SIDE) lint-python lint-app

lint-python: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

lint-app: $(NODE_MODULES)
	npm --prefix frontend run lint

format: .venv/.dev $(NODE_MODULES)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npm --prefix frontend run format

site: $(SITE)

browser: .venv/.dev
	$(BIN)/python -m tests.browser.install

protocol: .venv/.run
	$(BIN)/python -m infra.tools.typescript

balance: .venv/.dev
	$(BIN)/python -m infra.balance rebuild

lock: $(UV)
	$(UV) pip compile pyproject.toml --all-extras --group dev --group mutants --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file constraints.txt

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv

$(BIN)/python: | $(UV)
	$(UV) venv --quiet --python "$(PYTHON)" .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(UV) pip install --quiet --python .venv --constraints constraints.txt --editable .
	touch $@

.venv/.deploy: pyproject.toml constraints.txt | $(BIN)/python
	$(UV) pip install --quiet --python .venv --constraints constraints.txt --editable ".[deploy]"
	touch $@ .venv/.run

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(UV) pip install --quiet --python .venv --constraints constraints.txt --editable ".[deploy]" --group dev
	touch $@ .venv/.run .venv/.deploy

.venv/.mutants: .venv/.dev
	$(UV) pip install --quiet --python .venv --constraints constraints.txt --group mutants
	touch $@

# Apart from .venv, since the functions run in it and must find only what Lambda provides.
.emulator/.ready: tests/rehearsal/requirements.txt | $(UV)
	$(UV) venv --quiet --clear --python "$(PYTHON)" .emulator
	$(UV) pip install --quiet --python .emulator --requirements $<
	touch $@

$(CDK): package-lock.json
	npm ci --no-audit --no-fund

$(NODE_MODULES): frontend/package-lock.json
	npm --prefix frontend ci --no-audit --no-fund

$(SITE): $(NODE_MODULES) $(SITE_SOURCES)
	npm --prefix frontend run build
