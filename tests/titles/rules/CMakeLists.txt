fracas_library(test_table SOURCES table.cpp LIBRARIES fracas_rules fracas_content fracas_data)
target_compile_options(fracas_test_table PRIVATE -O1)

fracas_test(topdown LIBRARIES fracas_test_table)
fracas_test(tanks LIBRARIES fracas_test_table)
fracas_test(infantry LIBRARIES fracas_test_table)
fracas_test(bots LIBRARIES fracas_test_table)
set_tests_properties(bots PROPERTIES LABELS soak TIMEOUT 3600)
# QtTest ends a function after five minutes, and the sweep over a hundred seeds is one function.
