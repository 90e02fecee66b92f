/* Solves the board on the command line: ./solve 010/111/010 '{"goal": "on"}' */
#include <lightsout.h>
#include <stdio.h>

int main(int argc, char** argv) {
  const char* board = argc > 1 ? argv[1] : "010/111/010";
  const char* options = argc > 2 ? argv[2] : NULL;

  lightsout_engine* engine = lightsout_engine_new();
  lightsout_result* result = NULL;
  const lightsout_status status =
      lightsout_solve(engine, board, LIGHTSOUT_STRING, options, &result);

  if (lightsout_result_error(result) != NULL) {
    fprintf(stderr, "%s\n", lightsout_result_error(result));
  } else {
    fputs(lightsout_result_data(result), stdout);
  }
  lightsout_result_free(result);
  lightsout_engine_free(engine);
  return (int)status;
}
