copy: Copy for Confluence
