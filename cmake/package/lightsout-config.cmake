# Gives lightsout::lightsout, which is static, and lightsout::shared.
include(CMakeFindDependencyMacro)
# A project in C alone would link without the C++ runtime.
if(NOT CMAKE_CXX_COMPILER_LOADED)
  enable_language(CXX)
endif()
find_dependency(Threads)
find_dependency(fmt)

# Not every build of Highway comes with a CMake package.
find_library(LIGHTSOUT_HWY_LIBRARY hwy)
if(NOT LIGHTSOUT_HWY_LIBRARY)
  set(lightsout_FOUND FALSE)
  set(lightsout_NOT_FOUND_MESSAGE "lightsout needs the Highway library (Debian: libhwy-dev)")
  return()
endif()
if(NOT TARGET lightsout::highway)
  add_library(lightsout::highway UNKNOWN IMPORTED)
  set_target_properties(lightsout::highway PROPERTIES IMPORTED_LOCATION "${LIGHTSOUT_HWY_LIBRARY}")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/lightsout-targets.cmake")
