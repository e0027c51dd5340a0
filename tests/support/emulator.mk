TEST_PACKAGES += libvterm-dev
LINT_PACKAGES += libvterm-dev
UNIT_LIBS += -lvterm
