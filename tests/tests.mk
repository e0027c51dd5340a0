.PHONY: test test-core test-programs lint lint-c format

TEST_PACKAGES := $(BUILD_PACKAGES) libcriterion-dev libcjson-dev
LINT_PACKAGES := $(TEST_PACKAGES) clang-format clang-tidy shellcheck mypy

SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
$(eval $(call flavour,san,$$(CC) $$(SANITIZE) -Itests))

# A folder's own .mk file adds to these.
UNIT_SOURCES := $(wildcard tests/unit/*.c tests/unit/*/*.c tests/support/*.c)
UNIT_LIBS = -lcriterion -lcjson $(LIBRARY_LIBS)

$(BUILD)/unit: $(call objects,san,$(UNIT_SOURCES)) $(BUILD)/san/libkmsnake.a
	$(CC) $(SANITIZE) $(filter %.o,$^) $(filter %.a,$^) $(UNIT_LDFLAGS) $(UNIT_LIBS) -o $@

test-programs: $(BUILD)/unit

test:
	@scripts/need --quiet $(TEST_PACKAGES)
	@$(SUBMAKE) -s test-programs
	KMSNAKE=$(abspath $(BUILD))/kmsnake $(BUILD)/unit --timeout 120 $(UNIT_FLAGS)

# For work on the core: its tests alone, optimised and with no sanitizer. The tests that play for
# simulated days, tour every screen at every size or run other programs are left to make test.
SLOW_CORE_TESTS := %/random_player_test.c %/random_owner_test.c %/computer_test.c \
	%/compile_po_test.c %/autopilot_program_test.c
CORE_TESTS := $(filter-out $(SLOW_CORE_TESTS),$(wildcard \
	$(patsubst %,tests/unit/%/*.c,base game input gfx store ui app) tests/support/*.c) \
	tests/unit/sound/mixer_test.c tests/unit/sound/cards_test.c \
	$(filter-out %/main.c,$(wildcard tests/runner/*.c)))

$(BUILD)/obj/tests/unit/%.o $(BUILD)/obj/tests/support/%.o: CPPFLAGS += -Itests

$(BUILD)/unit-core: $(call objects,obj,$(CORE_TESTS)) $(BUILD)/obj/libkmsnake.a
	$(CC) $(filter %.o,$^) $(filter %.a,$^) $(UNIT_LIBS) -o $@

test-core:
	@scripts/need --quiet $(TEST_PACKAGES)
	@$(SUBMAKE) -s $(BUILD)/unit-core
	$(BUILD)/unit-core --timeout 120 --filter '!(scenarios/every_screen*)' $(UNIT_FLAGS)

C_FILES = $(shell find include src tests -name '*.[ch]' | sort)
SHELL_FILES = $(shell grep -rlIE '^\#!.*\b(ba)?sh\b' .ci packaging scripts systemd tests 2>/dev/null)

$(BUILD)/tidy/%.ok: %.c .clang-tidy $(shell find include src tests -name '*.h')
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(SOURCE_FLAGS) -Itests > $@.log 2>&1 || { cat $@.log; false; }
	@touch $@

$(BUILD)/tidy/src/game/built_in_mazes.ok: $(BUILD)/gen/maze_list.h

lint-c: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES))) $(BUILD)/kmsnake
	@scripts/check-layers '$(call objects,obj,$(PLATFORM_SOURCES) $(SHELL_SOURCES) $(CLI_SOURCES))' \
		$(call objects,obj,$(CORE_SOURCES))

lint:
	@scripts/need --quiet $(LINT_PACKAGES)
	@clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SHELL_FILES)
	@scripts/check-links README.md docs/*.md
	@$(SUBMAKE) -s -k lint-c

format:
	@clang-format -i $(C_FILES)
