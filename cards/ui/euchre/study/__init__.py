"""The pages that browse the stored studies."""
