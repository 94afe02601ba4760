# Parts from which templates invent people, places and companies.
first_names: [Aisha, Alan, Amara, Anna, Arjun, Beth, Callum, Carmen, Chloe, Daniel, Deepa, Dylan, Elena, Emeka, Farah,
  Fiona, Gareth, Grace, Hana, Hassan, Helen, Ian, Imogen, Isaac, Jamal, Joanna, Jonas, Karen, Kwame, Laura, Leo, Lucy,
  Marek, Maya, Megan, Nadia, Neil, Nina, Oliver, Omar, Paula, Peter, Priya, Rachel, Ravi, Rosa, Ruth, Samuel, Sara,
  Simon, Sofia, Tariq, Tessa, Thomas, Una, Victor, Wendy, William, Yasmin, Zoe]
surnames: [Abbott, Adeyemi, Ahmed, Baxter, Bell, Brennan, Carver, Chen, Clarke, Costa, Dalton, Desai, Doyle, Ellis,
  Farrow, Fischer, Garner, Gill, Hale, Haddad, Holt, Hughes, Ibrahim, Ingram, Jarvis, Jensen, Kaur, Keane, Kowalski,
  Lambert, Lowe, Marsh, Mensah, Moreno, Nair, Nolan, Novak, Okafor, Osborne, Patel, Pryce, Quinn, Rahman, Reid, Rossi,
  Sato, Shaw, Silva, Sutton, Thorne, Tran, Underwood, Vance, Walsh, Webb, Whitaker, Wong, Yates, Young, Zielinski]
stems: [Alder, Amber, Bracken, Bramble, Briar, Cinder, Clover, Copper, Curlew, Damson, Dunlin, Fennel, Gannet, Garnet,
  Hazel, Heron, Juniper, Kestrel, Lantern, Larch, Linnet, Mallow, Marten, Medlar, Nettle, Osier, Pebble, Pipit, Plover,
  Quill, Rowan, Sorrel, Tansy, Teasel, Thistle, Umber, Vetch, Wicker, Yarrow]
town_endings: [bury, by, combe, cote, ford, holme, hurst, mere, minster, mouth, stead, stow, thorpe, wick, worth]
company_endings: [bank, brook, crest, croft, fold, gate, haven, lea, line, mark, point, ridge, stone, vale, way]
street_kinds: [Avenue, Close, Crescent, Drive, Lane, Road, Row, Street, Terrace, Walk]
