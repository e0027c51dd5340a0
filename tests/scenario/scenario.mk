.PHONY: screenshots

SCENARIO_SOURCES := $(filter-out %/main.c,$(wildcard tests/scenario/*.c))

$(BUILD)/scenario: $(call objects,obj,tests/scenario/main.c $(SCENARIO_SOURCES) $(CORE_SOURCES) \
		src/shell/iteration.c src/platform/evdev/names.c src/platform/service_user.c \
		src/platform/storage/state_load.c src/platform/storage/text_file.c src/platform/storage/diagnosis.c tests/support/device_file.c)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lcjson -levdev -lm -o $@

$(BUILD)/obj/tests/scenario/%.o: CPPFLAGS += -Itests

$(BUILD)/unit: $(call objects,san,$(SCENARIO_SOURCES))

test-programs: $(BUILD)/scenario $(BUILD)/kmsnake

screenshots:
	@scripts/need --quiet $(BUILD_PACKAGES) libcjson-dev python3-pil
	@$(SUBMAKE) -s $(BUILD)/scenario
	tests/scenario/screenshots $(BUILD)
	$(BUILD)/scenario docs/pictures/pictures.scenario
	tests/scenario/animate.py $(BUILD)/scenario docs/pictures/play.scenario docs/pictures/play.gif

vm-programs: $(BUILD)/scenario
