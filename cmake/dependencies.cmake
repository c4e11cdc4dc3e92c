# The libraries that the project uses. To load a shared library takes about as long as to assemble a small file, so
# static ones are preferred where they are installed. That gives the targets Boost::program_options and xasm_zlib, and
# Boost::unit_test_framework for the tests. Only the headers of fmt and spdlog are used.
option(Boost_USE_STATIC_LIBS "Link Boost statically, where it has static libraries" ON)

if(POLICY CMP0167)
    cmake_policy(SET CMP0167 NEW) # Boost describes itself
endif()

set(boost_libraries program_options)
if(XASM_TESTS)
    list(APPEND boost_libraries unit_test_framework)
endif()

# Distributions package the static libraries apart, while Boost's own description may still list them. So the files
# themselves are looked for, beside the Boost that was found.
find_package(Boost 1.74 REQUIRED)
foreach(library IN LISTS boost_libraries)
    if(Boost_USE_STATIC_LIBS)
        unset(archive)
        find_library(archive "${CMAKE_STATIC_LIBRARY_PREFIX}boost_${library}${CMAKE_STATIC_LIBRARY_SUFFIX}"
            HINTS "${Boost_DIR}/../.." ${Boost_LIBRARY_DIRS} "${Boost_INCLUDE_DIR}/.." PATH_SUFFIXES lib
            NO_DEFAULT_PATH NO_CACHE)
        if(NOT archive)
            message(STATUS "Boost's ${library} has no static library; using the shared ones")
            set(Boost_USE_STATIC_LIBS OFF)
        endif()
    endif()
endforeach()
find_package(Boost 1.74 REQUIRED COMPONENTS ${boost_libraries})
if(Boost_VERSION VERSION_LESS 1.81)
    # These do not know that libc++ has dropped std::unary_function.
    add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE)
endif()

find_package(fmt REQUIRED GLOBAL)
find_package(spdlog REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED) # for the language server

# For programs. libxasm takes ZLIB::ZLIB, since a static zlib may not be fit for a shared library.
find_package(ZLIB REQUIRED)
unset(archive)
if(XASM_STATIC_LIBS)
    list(GET ZLIB_LIBRARIES -1 zlib_file)
    cmake_path(GET zlib_file PARENT_PATH zlib_folder)
    find_library(archive "${CMAKE_STATIC_LIBRARY_PREFIX}z${CMAKE_STATIC_LIBRARY_SUFFIX}"
        HINTS "${zlib_folder}" NO_DEFAULT_PATH NO_CACHE)
endif()
add_library(xasm_zlib INTERFACE)
target_include_directories(xasm_zlib SYSTEM INTERFACE ${ZLIB_INCLUDE_DIRS})
target_link_libraries(xasm_zlib INTERFACE "$<IF:$<BOOL:${archive}>,${archive},ZLIB::ZLIB>")

# For the test of what the programs load.
set(XASM_HAS_STATIC_DEPENDENCIES OFF CACHE INTERNAL "")
if(Boost_USE_STATIC_LIBS AND archive)
    set(XASM_HAS_STATIC_DEPENDENCIES ON CACHE INTERNAL "")
endif()
