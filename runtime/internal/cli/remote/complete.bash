
# The names of outlets come from the PDUs, and may hold spaces or anything else. The script above
# escapes a name only if it is the one match, and finds none after an opening quote.
__rpdu2mqtt_complete_names()
{
    local words cword name
    if [[ ${COMP_WORDS[COMP_CWORD]} == [\"\']* ]]; then
        COMPREPLY=()
        _get_comp_words_by_ref -n =: words cword
        while IFS= read -r name; do
            # Leave out the closing directive, and the names that would not stay text between quotes.
            [[ $name == :* || $name == *[\"\'\$\`\\!]* ]] || COMPREPLY+=("$name")
        done < <("$1" __completeNoDesc "${words[@]:1:cword-1}" "$2" 2>/dev/null)
        return
    fi
    __start_rpdu2mqtt "$@"
    # These kinds of completion put what all matches have in common on the command line.
    if [[ ${#COMPREPLY[@]} -gt 1 && $COMP_CWORD -gt 1 && $2 != -* && $COMP_TYPE =~ ^(9|33|64)$ ]]; then
        IFS=$'\n' read -ra COMPREPLY -d '' < <(printf '%q\n' "${COMPREPLY[@]}")
    fi
    return 0
}
complete -o default -F __rpdu2mqtt_complete_names rpdu2mqtt
