"""Files for somewhere other than a home printer: pictures, print shops, a press and Tabletop Simulator."""
