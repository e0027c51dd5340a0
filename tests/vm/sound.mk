$(BUILD)/sound_probe: $(call objects,obj,tests/vm/sound_probe.c) $(BUILD)/obj/libkmsnake.a
	$(CC) $(CFLAGS) -Wl,--gc-sections $(LDFLAGS) $^ $(LIBRARY_LIBS) -o $@

vm-programs: $(BUILD)/sound_probe
