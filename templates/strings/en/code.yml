copy: Copy code
copied: Code copied.
