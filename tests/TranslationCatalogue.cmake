# lupdate must read every source without complaint, and find nothing in them that a catalogue lacks,
# has left unfinished, or still holds though it is gone.
file(GLOB catalogues ${ROOT}/i18n/solarflow_*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue FILENAME copy)
    file(COPY_FILE ${catalogue} ${copy})
    set(only "")
    if(copy STREQUAL "solarflow_en.ts")
        set(only -pluralonly)
    endif()
    execute_process(COMMAND ${LUPDATE} ${OPTIONS} ${only} -I ${ROOT} -I ${ROOT}/core -silent
        ${ROOT}/core ${ROOT}/ui ${ROOT}/app/studio
        -ts ${copy} ERROR_VARIABLE complaints COMMAND_ERROR_IS_FATAL ANY)
    file(READ ${catalogue} before)
    file(READ ${copy} after)
    string(REGEX MATCH "<source>[^<]*</source>[^<]*<translation( type=\"unfinished\"|></)" lacking "${after}")
    if(complaints OR lacking OR after MATCHES "unfinished" OR NOT before STREQUAL after)
        message(FATAL_ERROR "${copy} is out of date. Run `./run build update_translations`, and "
            "translate what is unfinished.\n${complaints}${lacking}")
    endif()
endforeach()
