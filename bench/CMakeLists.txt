include(CheckCXXCompilerFlag)
find_package(PkgConfig REQUIRED)
pkg_check_modules(M4RI REQUIRED IMPORTED_TARGET m4ri)

# Baselines are built as a judge builds them, at -O2, and get the hardware's popcount.
add_library(baseline_options INTERFACE)
check_cxx_compiler_flag(-mpopcnt LIGHTSOUT_HAS_MPOPCNT)
target_compile_options(baseline_options INTERFACE -O2 $<$<BOOL:${LIGHTSOUT_HAS_MPOPCNT}>:-mpopcnt>)

file(GLOB baseline_sources CONFIGURE_DEPENDS baselines/*.cpp)
add_library(bench_baselines STATIC ${baseline_sources})
target_include_directories(bench_baselines PUBLIC "${PROJECT_SOURCE_DIR}/src"
                                                  "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(bench_baselines PUBLIC lightsout PRIVATE baseline_options PkgConfig::M4RI)

lightsout_sources(sources harness topics)
add_executable(lightsout_bench main.cpp ${sources})
target_compile_definitions(lightsout_bench PRIVATE LIGHTSOUT_BINARY="$<TARGET_FILE:lightsout_cli>"
                           LIGHTSOUT_BASELINES="$<TARGET_FILE_DIR:lightsout_bench>")
target_link_libraries(lightsout_bench PRIVATE bench_baselines lightsout_dependencies)
add_dependencies(lightsout_bench lightsout_cli)

# Each file in baselines/programs is a whole program, such as baseline_zoj1354.
lightsout_sources(programs "${CMAKE_CURRENT_SOURCE_DIR}/baselines/programs")
foreach(source ${programs})
  get_filename_component(name "${source}" NAME_WE)
  add_executable(baseline_${name} "${source}")
  target_link_libraries(baseline_${name} PRIVATE baseline_options)
  add_dependencies(lightsout_bench baseline_${name})
endforeach()
