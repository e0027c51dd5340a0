.PHONY: lint-python

PYTHON_FILES = $(shell find packaging scripts tests -name '*.py' | sort)
# Tests go without annotations, and so does the agent, which runs only in the guest.
PYTHON_TOOLS = $(shell find packaging scripts tests -name '*.py' -not -name 'test_*' \
	-not -name conftest.py -not -path 'tests/vm/root/*' | sort)
RUFF = $(or $(shell command -v ruff),$(BUILD)/ruff/bin/ruff)

# Debian 12 has no ruff.
$(BUILD)/ruff/bin/ruff:
	@command -v micromamba >/dev/null || { \
		echo 'kmsnake: make lint needs ruff, or micromamba to fetch it, on PATH' >&2; false; }
	micromamba create -q -y -p $(abspath $(BUILD))/ruff -c conda-forge ruff=0.16

lint: lint-python

lint-python: $(RUFF)
	@scripts/need --quiet mypy
	@$(RUFF) check --no-cache $(PYTHON_FILES)
	@$(RUFF) format --no-cache --diff $(PYTHON_FILES)
	@MYPYPATH=tests/vm:tests/image /usr/bin/mypy --strict --no-warn-return-any --ignore-missing-imports \
		--cache-dir $(BUILD)/mypy $(PYTHON_TOOLS)
