# CORPUS=$PWD/drafts.jsonl promptfoo eval -c promptfooconfig.yaml
prompts: [file://prompt.txt]
providers: [openai:chat:gpt-4.1]
tests: file://promptfoo-tests.mjs
