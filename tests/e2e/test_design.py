def test_starts_with_an_empty_standard_board(launch):
    app = launch()
    app.see("The brief still needs 10 snakes and 10 ladders")
