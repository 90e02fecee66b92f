add_executable(engine_time EXCLUDE_FROM_ALL engine_time.cpp)
target_include_directories(engine_time PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(engine_time PRIVATE lightsout)
if(EMSCRIPTEN)
  target_link_options(engine_time PRIVATE -sENVIRONMENT=node -sSINGLE_FILE -sEXIT_RUNTIME
                      -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=4MB)
endif()
