.PHONY: bench

BENCH_PROGRAMS := $(addprefix $(BUILD)/bench/,floor stopwatch spy.so frames spi_panel slices)

# Loading the game's libraries is part of the floor, though it calls only libdrm.
$(BUILD)/bench/floor $(BUILD)/bench/stopwatch: $(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%.o
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -Wl,--no-as-needed $(LIBRARY_LIBS) -o $@

$(BUILD)/bench/spy.so: tests/bench/spy.c tests/bench/microseconds.h
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(SOURCE_FLAGS) -shared -fPIC $< -o $@

BENCH_MACHINE = tests/bench/track.c tests/runner/machine.c tests/runner/machine_devices.c \
	tests/runner/virtual_stick.c tests/runner/hooks.c src/platform/evdev/names.c

$(BUILD)/bench/spi_panel: $(call objects,obj,$(wildcard tests/unit/kms/fake_*.c))

$(BUILD)/bench/frames $(BUILD)/bench/spi_panel: $(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%.o \
		$(call objects,obj,$(BENCH_MACHINE)) $(BUILD)/obj/libkmsnake.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $(filter %.o,$^) $(filter %.a,$^) $(LIBRARY_LIBS) -o $@

$(BUILD)/bench/slices: $(call objects,obj,tests/bench/slices.c tests/support/greedy_bot.c \
		tests/support/random_game.c) $(BUILD)/obj/libkmsnake.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lm -o $@

# ONLY selects parts: make bench ONLY='start playing'
bench:
	@scripts/need --quiet $(VM_PACKAGES) valgrind
	@$(SUBMAKE) -s $(BUILD)/kmsnake $(BUILD)/autopilot $(BUILD)/computer $(BENCH_PROGRAMS)
	@PYTHONPATH=tests/vm /usr/bin/python3 -B -m pytest -q -p no:cacheprovider tests/bench
	@KMSNAKE=$(abspath $(BUILD))/kmsnake PYTHONPATH=tests/vm:tests/image /usr/bin/python3 -B \
		tests/bench/bench.py $(ONLY)
