fracas_test(int_math LIBRARIES fracas_core)
fracas_test(key_values LIBRARIES fracas_core)
fracas_test(fields LIBRARIES fracas_core)
