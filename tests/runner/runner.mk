.PHONY: screenshots

SCENARIO_SOURCES := $(filter-out %/main.c,$(wildcard tests/runner/*.c))

$(BUILD)/scenario: $(call objects,obj,tests/runner/main.c $(SCENARIO_SOURCES) $(CORE_SOURCES) \
		src/shell/iteration.c src/platform/evdev/names.c src/platform/service_user.c \
		src/platform/files/state_load.c src/platform/files/text_file.c src/platform/files/diagnosis.c tests/support/device_file.c)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lcjson -levdev -lm -o $@

$(BUILD)/obj/tests/runner/%.o: CPPFLAGS += -Itests

$(BUILD)/unit: $(call objects,san,$(SCENARIO_SOURCES))

test-programs: $(BUILD)/scenario $(BUILD)/kmsnake

screenshots:
	@scripts/need --quiet $(BUILD_PACKAGES) libcjson-dev python3-pil
	@$(SUBMAKE) -s $(BUILD)/scenario
	tests/runner/screenshots $(BUILD)
	$(BUILD)/scenario docs/pictures/pictures.scenario
	tests/runner/animate.py $(BUILD)/scenario docs/pictures/play.scenario docs/pictures/play.gif

vm-programs: $(BUILD)/scenario
