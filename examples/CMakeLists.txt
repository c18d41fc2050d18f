# Part of loyd's own build. It also builds alone, against an installed loyd:
#   cmake -S examples -B FOLDER -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.16)
project(loyd-examples LANGUAGES C)

if(NOT TARGET loyd::loyd)
  find_package(loyd 0.1 REQUIRED)
endif()
link_libraries(loyd::loyd)

add_executable(solve solve.c)
add_executable(game game.c)
add_executable(pancake pancake.c)
add_executable(knapsack knapsack.c driver.c)
add_executable(salesman salesman.c driver.c)
target_link_libraries(salesman PRIVATE m)
add_executable(spell spell/main.c spell/history.c spell/nearest.c spell/text.c spell/trie.c)
