site_name: Shadowed by site.yml
site_url: https://wiki.example.com/quality/
theme:
  name: material
plugins:
  - precall
markdown_extensions:
  - def_list
