.PHONY: screenshots

SCENARIO_SOURCES := $(filter-out %/main.c,$(wildcard tests/scenario/*.c)) $(BUILD)/gen/codes.c

$(BUILD)/gen/codes.c: tests/scenario/list-codes
	@mkdir -p $(@D)
	$< $(CC) > $@

$(BUILD)/scenario: $(call objects,obj,tests/scenario/main.c $(SCENARIO_SOURCES) $(CORE_SOURCES) \
		src/shell/turn.c)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lm -o $@

$(BUILD)/unit: $(call objects,san,$(SCENARIO_SOURCES))

test-programs: $(BUILD)/scenario $(BUILD)/kmsnake

screenshots:
	@scripts/need --quiet $(BUILD_PACKAGES)
	@$(SUBMAKE) -s $(BUILD)/scenario
	tests/scenario/screenshots $(BUILD)
	$(BUILD)/scenario docs/pictures/pictures.scenario

vm-programs: $(BUILD)/scenario
