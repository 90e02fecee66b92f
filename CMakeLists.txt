cmake_minimum_required(VERSION 3.22)
project(lightsout VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "The fewest presses for Lights Out and every linear puzzle like it")

option(LIGHTSOUT_CLI "Build the lightsout command" ${PROJECT_IS_TOP_LEVEL})
option(LIGHTSOUT_TESTS "Build the tests" OFF)
option(LIGHTSOUT_BENCH "Build the benchmarks" OFF)
option(LIGHTSOUT_WERROR "Treat warnings as errors" OFF)
set(LIGHTSOUT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/CompileOptions.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(src)
if(LIGHTSOUT_CLI)
  add_subdirectory(apps/cli)
endif()
if(LIGHTSOUT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(LIGHTSOUT_BENCH)
  add_subdirectory(bench)
endif()
