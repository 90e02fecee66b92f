set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Options are structs with defaults, so an initializer that leaves fields out is the normal use.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 reports overlapping copies that are not there in std::string at -O3.
    add_compile_options(-Wno-restrict)
  endif()
  if(LIGHTSOUT_WERROR)
    add_compile_options(-Werror)
  endif()
endif()

if(LIGHTSOUT_SANITIZE)
  add_compile_options(-fsanitize=${LIGHTSOUT_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS LIGHTSOUT_SANITIZED)
  add_link_options(-fsanitize=${LIGHTSOUT_SANITIZE})
endif()

# Every .cpp file below a folder, so that a new method or test is just a new file.
function(lightsout_sources variable folder)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS "${folder}/*.cpp")
  set(${variable} ${found} PARENT_SCOPE)
endfunction()
