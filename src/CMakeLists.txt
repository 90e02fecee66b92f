lightsout_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_library(lightsout ${sources})
add_library(lightsout::lightsout ALIAS lightsout)
target_compile_features(lightsout PUBLIC cxx_std_20)
target_include_directories(lightsout PUBLIC "${PROJECT_SOURCE_DIR}/include"
                                     PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(lightsout PRIVATE lightsout_dependencies)
target_compile_definitions(lightsout PRIVATE LIGHTSOUT_VERSION="${PROJECT_VERSION}")
lightsout_embed_presets(lightsout)
