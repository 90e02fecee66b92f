lightsout_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_executable(lightsout_mpi ${sources})
set_target_properties(lightsout_mpi PROPERTIES OUTPUT_NAME lightsout-mpi
                                               RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(lightsout_mpi PRIVATE lightsout_commands MPI::MPI_CXX)
