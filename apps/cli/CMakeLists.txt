find_package(CLI11 REQUIRED)

lightsout_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_executable(lightsout_cli ${sources})
set_target_properties(lightsout_cli PROPERTIES OUTPUT_NAME lightsout
                                               RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(lightsout_cli PRIVATE "${PROJECT_SOURCE_DIR}/apps")
target_compile_definitions(lightsout_cli PRIVATE LIGHTSOUT_VERSION="${PROJECT_VERSION}")
target_link_libraries(lightsout_cli PRIVATE lightsout lightsout_dependencies CLI11::CLI11)

# CLI11 runs once and is slow to compile, so its file stands alone and is barely optimized.
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Og>)
