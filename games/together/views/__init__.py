"""The pages behind the table's menu, and the answers to its offers."""
