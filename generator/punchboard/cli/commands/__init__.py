"""The commands, by topic. Each imports its job only when it runs, which keeps --help quick."""
