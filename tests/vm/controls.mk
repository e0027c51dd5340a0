# The tests of touch ask it where the buttons are.
vm-programs: $(BUILD)/scenario
