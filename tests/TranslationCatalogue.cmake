# lupdate must read every source without complaint, and find core's texts in their one context.
file(REMOVE catalogue.ts)
execute_process(COMMAND ${LUPDATE} ${OPTIONS} -I ${ROOT} -I ${ROOT}/core -silent
    ${ROOT}/core ${ROOT}/ui ${ROOT}/app/studio
    -ts catalogue.ts ERROR_VARIABLE complaints COMMAND_ERROR_IS_FATAL ANY)
if(complaints)
    message(FATAL_ERROR "${complaints}")
endif()

file(READ catalogue.ts catalogue)
string(FIND "${catalogue}" "<name>solarflow::Text</name>" start)
string(SUBSTRING "${catalogue}" ${start} -1 context)
string(FIND "${context}" "</context>" length)
string(SUBSTRING "${context}" 0 ${length} context)
foreach(text "Level %1 of %2" "Refinement levels." "%1 is empty. Copy or download it again.")
    string(FIND "${context}" "<source>${text}</source>" found)
    if(found EQUAL -1)
        message(FATAL_ERROR "'${text}' is not offered for translation")
    endif()
endforeach()
